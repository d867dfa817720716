# Research is `advanced` from level 5. The option `magic-tree` says which tree is `magic`.
human:
  name: Human
  effects: [{stat: income, add: 1}, {stat: price, add: -1, when: [research, advanced]}]
dwarf:
  name: Dwarf
  effects: [{stat: price, add: -3, when: [research, military]}]
elf:
  name: Elf
  effects: [{stat: strength, add: 1, when: [bow]}, {stat: price, add: -2, when: [research, magic, advanced]}]
orc:
  name: Orc
  effects: [{stat: strength, add: 1}]
