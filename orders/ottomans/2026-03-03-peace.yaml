- order: accept
  from: Byzantine Empire
- order: build
  what: mosque
  province: Karesi
