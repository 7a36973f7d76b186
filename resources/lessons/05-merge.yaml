name: merge
reasons: [apart, merge, danger]
remedies: [apart, merge]
demo:
  board: 0,0,0,0/2,0,0,0/4,32,0,0/512,128,64,32
  moves: R032 D022 L012 L032
  rings: [[2, 3], [3, 3]]
positions:
  - {board: "4,8,2,0/2,8,16,4/32,64,32,16/1024,256,128,32", answer: down, fault: right, reason: merge}
  - {board: "2,0,4,4/4,16,32,8/32,64,128,16/1024,256,64,32", answer: right, fault: left, reason: apart}
  - {board: "2,32,8,2/4,128,16,2/0,256,64,16/512,128,32,2", answer: left, fault: down, reason: apart}
  - {board: "4,2,8,4/8,32,16,2/32,128,64,0/1024,512,256,2", answer: up, fault: down, reason: danger}
  - {board: "4,8,4,0/8,64,16,2/8,32,128,4/1024,512,64,32", answer: down, fault: right, reason: merge}
  - {board: "2,4,16,0/8,64,32,4/32,128,16,2/1024,256,32,2", answer: right, fault: down, reason: apart}
