name: spare
basic: true
reasons: [forced]
demo:
  board: 0,0,0,0/0,2,0,0/4,2,0,0/32,8,0,0
  moves: D112 L132 D132
  rings: [[3, 0]]
positions:
  - {board: "0,0,0,0/0,0,0,0/4,0,0,2/32,8,0,2", answer: down, fault: left, reason: forced}
  - {board: "0,0,2,0/2,0,0,0/4,0,0,0/32,8,0,0", answer: left, fault: down, reason: forced}
  - {board: "0,0,0,0/0,0,0,2/4,0,0,0/64,32,2,0", answer: down, fault: left, reason: forced}
  - {board: "2,0,0,0/0,2,0,0/8,0,0,0/64,32,0,0", answer: left, fault: down, reason: forced}
  - {board: "0,0,0,0/0,0,0,0/2,2,2,4/128,64,32,16", answer: right, fault: left, reason: forced}
  - {board: "0,0,2,0/0,0,0,0/8,4,0,0/128,32,8,0", answer: left, fault: down, reason: forced}
finale:
  board: 0,0,0,0/0,0,2,0/4,2,0,0/64,32,16,8
  tile: 128
  in_corner: true
  moves: 60
