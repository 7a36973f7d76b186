# From seedling to leaf, then blossom and berry.
background: "#f2f6ea"
card: "#e0ead2"
text: "#26402b"
muted: "#4b634d"
accent: "#a8325e"
board: "#7f9c73"
cell: "#9bb58e"
jelly: "#f3d3e0"
blocker: "#7d7462"
candies: {red: "#cf3358", green: "#2c8448", blue: "#4b8fd0", yellow: "#f6d743", purple: "#8b55b5", orange: "#ee8a3a"}
tiles:
  2: {fill: "#f8faee", text: "#35502f"}
  4: {fill: "#e0f0b0", text: "#35502f"}
  8: {fill: "#b5e07a", text: "#23400f"}
  16: {fill: "#4fae5c", text: "#0b2a10"}
  32: {fill: "#1f7a55", text: "#ffffff"}
  64: {fill: "#14504f", text: "#ffffff"}
  128: {fill: "#ffe58f", text: "#4a3a00"}
  256: {fill: "#ffbf80", text: "#4d2600"}
  512: {fill: "#ffc2d4", text: "#5c1230"}
  1024: {fill: "#f278a2", text: "#450a22"}
  2048: {fill: "#b52a66", text: "#ffffff"}
  4096: {fill: "#74308f", text: "#ffffff"}
  8192: {fill: "#3d3a99", text: "#ffffff"}
  16384: {fill: "#8fb8f2", text: "#10264d"}
  32768: {fill: "#5c3a21", text: "#ffffff"}
