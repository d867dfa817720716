- order: build
  what: fortification
  province: Emilia
- order: tax-increase
