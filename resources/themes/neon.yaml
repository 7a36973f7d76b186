# An arcade after midnight: dark glass and lit signs.
background: "#0e0820"
card: "#21153f"
text: "#f6eeff"
muted: "#b3a1dc"
accent: "#ff5cc8"
board: "#1a1036"
cell: "#271a4b"
jelly: "#6a1f7a"
blocker: "#6a6596"
candies: {red: "#ff3d8b", green: "#39ff88", blue: "#35b5ff", yellow: "#f6f73c", purple: "#b455ff", orange: "#ff8a3d"}
tiles:
  2: {fill: "#453380", text: "#e6dcff"}
  4: {fill: "#1f4a8c", text: "#8ff0ff"}
  8: {fill: "#6d2bd9", text: "#ffffff"}
  16: {fill: "#b92be0", text: "#ffffff"}
  32: {fill: "#ff3d9e", text: "#2b0216"}
  64: {fill: "#ff6b4a", text: "#330c02"}
  128: {fill: "#ffb02e", text: "#331f00"}
  256: {fill: "#f5f53d", text: "#2e2e00"}
  512: {fill: "#7dff6b", text: "#0a2e05"}
  1024: {fill: "#21f0d0", text: "#022e28"}
  2048: {fill: "#45b8ff", text: "#04203d"}
  4096: {fill: "#ffffff", text: "#6d2bd9"}
  8192: {fill: "#ffb8ea", text: "#4d0a38"}
  16384: {fill: "#00785f", text: "#b8ffe9"}
  32768: {fill: "#9c0f3f", text: "#ffd6e4"}
