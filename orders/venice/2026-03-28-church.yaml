order: build
what: church
province: Crete
