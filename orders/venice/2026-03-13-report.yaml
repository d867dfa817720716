- order: report
  province: Emilia
  attacker: 18/39
  defender: 44/41
- order: story
  title: The ford at Casalmaggiore
  province: Emilia
  text: |
    The Milanese men-at-arms crossed the Po *before* their foot was ready, and never came back.
    Now for the walls.
