order: report
province: Bulgaria
attacker: 12/40
defender: 42/40
