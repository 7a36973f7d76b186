name: room
reasons: [risk, danger]
remedies: [risk, danger]
demo:
  board: 4,2,4,0/16,8,4,2/32,64,32,16/512,256,128,32
  moves: D032 L022 L032 D032
  rings: [[0, 2], [1, 2]]
positions:
  - {board: "4,0,2,4/8,16,32,2/32,64,16,4/256,128,32,16", answer: left, fault: right, reason: risk}
  - {board: "2,0,4,8/4,8,2,4/8,32,8,2/1024,128,64,32", answer: right, fault: left, reason: risk}
  - {board: "2,0,2,8/16,32,16,4/32,64,8,2/1024,128,32,4", answer: right, fault: left, reason: danger}
  - {board: "0,8,2,2/2,32,16,8/8,64,8,4/128,32,4,2", answer: left, fault: right, reason: danger}
  - {board: "4,2,4,2/16,8,4,0/32,128,32,8/512,256,64,32", answer: down, fault: up, reason: danger}
  - {board: "8,2,4,4/2,16,32,4/32,256,128,2/512,64,32,2", answer: right, fault: left, reason: danger}
