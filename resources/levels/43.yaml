name:
  en: Terraces
  zh-CN: 梯田
tip:
  en: Each terrace has its own baskets. The higher the basket, the shorter the trip.
  zh-CN: 每层梯田都有自己的篮子。篮子越高，路就越短。
rules: 2
colours: 5
moves: 25
fruit: 7
stars: [8300, 14000, 16400]
board: |
  . F . . F . . F .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  U U . . . . . . .
  _ _ . . . . . . .
  _ _ U U U . . . .
  _ _ _ _ _ . . . .
  _ _ _ _ _ U U U U
