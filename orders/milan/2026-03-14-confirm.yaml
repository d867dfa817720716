order: confirm
province: Emilia
