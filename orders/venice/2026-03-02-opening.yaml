- order: build
  what: fleet
- order: build
  what: academy
