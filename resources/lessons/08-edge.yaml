name: edge
basic: true
reasons: [middle]
demo:
  board: 0,0,0,0/4,0,2,0/2,32,4,0/128,32,8,0
  moves: D012 L132 D032
  rings: [[3, 0]]
positions:
  - {board: "0,4,0,0/0,0,0,0/0,32,0,0/32,8,4,4", answer: left, fault: down, reason: middle}
  - {board: "0,0,0,0/4,0,2,0/2,32,4,0/64,32,8,0", answer: down, fault: left, reason: middle}
  - {board: "0,0,0,0/4,0,0,0/32,0,2,0/64,32,16,4", answer: left, fault: right, reason: middle}
  - {board: "0,0,0,2/0,0,0,8/0,4,0,32/128,16,8,2", answer: right, fault: left, reason: middle}
  - {board: "2,0,0,0/4,2,0,0/2,0,0,0/128,32,4,0", answer: down, fault: up, reason: middle}
  - {board: "0,0,0,0/8,4,2,0/4,32,0,0/64,16,4,2", answer: right, fault: down, reason: middle}
finale:
  board: 0,0,0,0/0,2,0,0/4,32,8,0/64,16,8,4
  tile: 128
  in_corner: true
  moves: 60
