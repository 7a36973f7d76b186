name:
  en: Apple tree
  zh-CN: 苹果树
tip:
  en: The baskets stand under the trunk. Swap a fruit sideways to keep it over them.
  zh-CN: 篮子都在树干下面。左右交换水果，让它对准篮子。
rules: 2
colours: 5
moves: 27
fruit: 4
stars: [7300, 12300, 14600]
board: |
  _ _ . F . F . _ _
  _ . . . . . . . _
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  _ . . . . . . . _
  _ _ _ . . . _ _ _
  _ _ _ . . . _ _ _
  _ _ _ U U U _ _ _
