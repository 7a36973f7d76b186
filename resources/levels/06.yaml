rules: 2
colours: 5
moves: 15
stars: [4400, 6900, 8600]
shows: "R~"
pointer: 5,3 6,3
board: |
  _  _  .  .  .  _  _
  _  .  .  .  .  .  _
  _  .  .~ .~ .~ .  _
  _  .~ .~ .~ .~ .~ _
  .  .~ .~ .~ .~ .~ .
  .  .~ B~ R~ Y~ .~ .
  .  G~ R~ B~ R~ Y~ .
  .  .  .  G  .  .  .
