package browser

import "syscall/js"

// Func returns a function for JavaScript to call, with at most one argument. Until it returns the page
// stands still, so it must not wait for anything that the browser does.
func Func(call func(argument js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, arguments []js.Value) any { //nolint:forbidigo // The signature is Go's.
		call(append(arguments, js.Undefined())[0])
		return nil
	})
}

// Object returns a JavaScript object with some fields.
func Object[V bool | float64 | string | js.Value](fields map[string]V) js.Value {
	object := js.Global().Get("Object").New()
	for name, value := range fields {
		object.Set(name, value)
	}
	return object
}

// Listen has each event of a kind handled, as by Func. The handler may prevent what the event would do.
func Listen(target js.Value, kind string, handle func(event js.Value)) (stop func()) {
	listener := Func(handle)
	target.Call("addEventListener", kind, listener, Object(map[string]bool{"passive": false}))
	return func() {
		target.Call("removeEventListener", kind, listener)
		listener.Release()
	}
}

// Await waits for a promise. Its error is a js.Error.
func Await(promise js.Value) (result js.Value, err error) {
	settled := make(chan struct{})
	kept := Func(func(value js.Value) {
		result = value
		close(settled)
	})
	defer kept.Release()
	broken := Func(func(reason js.Value) {
		err = js.Error{Value: reason}
		close(settled)
	})
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return result, err
}

// Try returns what JavaScript throws during a function, as a js.Error.
func Try(do func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = thrown
		default:
			panic(thrown)
		}
	}()
	do()
	return nil
}

// Bytes copies an ArrayBuffer or a Uint8Array.
func Bytes(buffer js.Value) []byte {
	array := js.Global().Get("Uint8Array").New(buffer)
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// Array copies bytes to a Uint8Array.
func Array(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
