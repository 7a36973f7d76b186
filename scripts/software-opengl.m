// A Mac in a virtual machine has only Apple's software renderer, which GLFW refuses. start-package loads this
// into the program to take back that demand, which is the first of GLFW's attributes.
#define GL_SILENCE_DEPRECATION
#import <AppKit/AppKit.h>
#import <objc/runtime.h>

typedef id (*Initialiser)(id, SEL, const NSOpenGLPixelFormatAttribute *);

static Initialiser original;

static id initWithAnyRenderer(id format, SEL name, const NSOpenGLPixelFormatAttribute *attributes) {
	if (attributes[0] == NSOpenGLPFAAccelerated) {
		attributes++;
	}
	return original(format, name, attributes);
}

__attribute__((constructor)) static void allowAnyRenderer(void) {
	Method method = class_getInstanceMethod([NSOpenGLPixelFormat class], @selector(initWithAttributes:));
	original = (Initialiser)method_setImplementation(method, (IMP)initWithAnyRenderer);
}
