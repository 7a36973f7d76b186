name: trap
reasons: [free, trap, jam, danger]
remedies: [free, trap, jam]
demo:
  board: 0,0,0,0/2,0,0,0/4,4,16,32/256,128,64,2
  moves: L132 D234 D002
  rings: [[3, 3]]
positions:
  - {board: "4,2,4,2/2,32,16,0/16,64,128,64/1024,256,512,4", answer: right, fault: down, reason: danger}
  - {board: "2,4,16,8/0,8,64,4/0,16,128,32/1024,512,16,2", answer: left, fault: down, reason: free}
  - {board: "4,0,4,0/8,16,32,0/64,256,128,2/1024,512,64,8", answer: left, fault: right, reason: trap}
  - {board: "8,2,0,0/16,16,2,0/64,256,32,0/1024,512,8,2", answer: up, fault: left, reason: jam}
  - {board: "0,0,0,4/2,16,8,4/0,512,64,8/1024,256,8,32", answer: left, fault: down, reason: free}
  - {board: "0,2,4,4/8,32,16,8/32,64,128,16/1024,256,64,32", answer: right, fault: left, reason: trap}
