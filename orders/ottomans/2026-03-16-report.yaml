order: report
province: Epirus
attacker: 20/40
defender: 41/38
