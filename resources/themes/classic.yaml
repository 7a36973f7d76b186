# Warm paper and fired clay.
background: "#faf7f0"
card: "#eee7da"
text: "#463d34"
muted: "#6d6257"
accent: "#a84815"
board: "#b9ab9c"
cell: "#cdc1b4"
jelly: "#f6a9cf"
blocker: "#8a7b6d"
candies: {red: "#e5433f", green: "#3fae5a", blue: "#3d86e0", yellow: "#f7cb2d", purple: "#9a5bd6", orange: "#f58a1f"}
tiles:
  2: {fill: "#f4ede3", text: "#5b5045"}
  4: {fill: "#ecd9b0", text: "#5b5045"}
  8: {fill: "#f4b377", text: "#4a2a0c"}
  16: {fill: "#f08e54", text: "#43200a"}
  32: {fill: "#e0664a", text: "#ffffff"}
  64: {fill: "#c93a24", text: "#ffffff"}
  128: {fill: "#f3de85", text: "#4d3d08"}
  256: {fill: "#e9b93a", text: "#45340a"}
  512: {fill: "#90c06c", text: "#1f3510"}
  1024: {fill: "#2f9478", text: "#ffffff"}
  2048: {fill: "#3e74c6", text: "#ffffff"}
  4096: {fill: "#7a4fc9", text: "#ffffff"}
  8192: {fill: "#b83d8e", text: "#ffffff"}
  16384: {fill: "#5c2a5e", text: "#ffffff"}
  32768: {fill: "#23415c", text: "#ffffff"}
