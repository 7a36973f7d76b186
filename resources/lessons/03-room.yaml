name: room
basic: true
reasons: [risk, crowd]
remedies: [risk, danger]
demo:
  board: 2,4,2,0/2,4,8,16/8,16,4,2/64,32,2,16
  moves: D002 L132 D022
  rings: [[3, 0]]
positions:
  - {board: "2,4,0,2/8,2,8,2/2,4,16,8/64,32,8,2", answer: right, fault: left, reason: risk}
  - {board: "0,2,4,2/4,2,4,2/2,8,16,4/128,64,32,8", answer: down, fault: left, reason: risk}
  - {board: "2,4,0,2/8,32,8,4/16,2,64,8/128,64,32,16", answer: left, fault: up, reason: risk}
  - {board: "2,4,0,2/4,16,4,2/8,32,2,16/128,64,16,8", answer: right, fault: left, reason: risk}
  - {board: "2,0,4,2/0,16,8,4/4,2,4,32/64,32,8,4", answer: left, fault: down, reason: crowd}
  - {board: "4,2,4,8/2,8,64,16/4,32,4,2/128,64,4,0", answer: down, fault: up, reason: crowd}
finale:
  board: 2,0,0,4/4,8,2,8/8,2,4,2/64,32,16,8
  tile: 128
  in_corner: true
  moves: 60
former:
  - 4,0,2,4/8,16,32,2/32,64,16,4/256,128,32,16 right
  - 2,0,4,8/4,8,2,4/8,32,8,2/1024,128,64,32 left
  - 2,0,2,8/16,32,16,4/32,64,8,2/1024,128,32,4 left
  - 0,8,2,2/2,32,16,8/8,64,8,4/128,32,4,2 right
  - 4,2,4,2/16,8,4,0/32,128,32,8/512,256,64,32 up
  - 8,2,4,4/2,16,32,4/32,256,128,2/512,64,32,2 left
