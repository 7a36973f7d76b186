name: three
basic: true
reasons: [lift]
demo:
  board: 2,0,0,0/4,0,0,0/8,2,0,0/32,16,8,2
  moves: R002 D012 L032
  rings: [[3, 0]]
positions:
  - {board: "2,0,0,0/4,0,0,0/8,4,0,0/32,8,8,0", answer: left, fault: up, reason: lift}
  - {board: "2,0,0,0/4,2,0,0/16,0,0,0/64,16,8,0", answer: down, fault: up, reason: lift}
  - {board: "2,0,0,0/4,0,0,0/8,4,0,0/64,32,16,4", answer: right, fault: up, reason: lift}
  - {board: "2,0,0,0/4,0,0,0/16,0,0,0/64,16,4,4", answer: left, fault: up, reason: lift}
  - {board: "2,4,0,0/4,0,0,0/16,8,0,0/128,64,4,0", answer: down, fault: up, reason: lift}
  - {board: "4,0,0,0/8,2,0,0/16,4,0,0/128,64,16,4", answer: right, fault: up, reason: lift}
finale:
  board: 0,0,0,0/2,0,0,0/8,4,2,0/64,32,8,4
  tile: 128
  in_corner: true
  moves: 60
