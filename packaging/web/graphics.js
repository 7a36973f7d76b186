// Fits Fyne's use of WebGL to this app.

function hasWebGL() {
  const context = document.createElement("canvas").getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

// Without a graphics card, a browser runs every branch of a shader for every pixel. The app never takes these:
// a radius over half a side, a shadow that spreads or would show through its shape, and rounded pictures.
const unusedBranches = /if \((calc_all_quadrants|shadowSpread != 0\.0|shadowType == 0\.0|cornerRadius > 0\.5)\)/g;

function fitWebGL() {
  const { shaderSource } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.shaderSource = function (shader, source) {
    shaderSource.call(this, shader, source.replace(unusedBranches, "if (false)"));
  };
  // Fyne's canvas would let the page show through all that is drawn in a translucent colour.
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, attributes) {
    return getContext.call(this, kind, { ...attributes, alpha: false, depth: false });
  };
}

// Fyne begins each drawing by clearing the canvas.
function beforeNextDrawing(canvas, action) {
  const context = canvas.getContext("webgl");
  context.clear = (mask) => {
    delete context.clear;
    context.clear(mask);
    action();
  };
}

// Moving to another screen changes the density, and need not change the size.
function followDensity() {
  const changed = () => {
    dispatchEvent(new Event("densitychange"));
    followDensity();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

// A phone takes the graphics card away from a page in the background, and Fyne cannot start again on it.
function followGraphics(canvas) {
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}
