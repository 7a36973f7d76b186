// Package bound lets many widgets follow one of Fyne's data bindings, each for its own part.
package bound

import "fyne.io/fyne/v2/data/binding"

// Source is a binding that can only be read.
type Source[T comparable] interface {
	binding.DataItem
	Get() (T, error)
}

// Value is a binding to a snapshot. A snapshot never changes, so a new pointer means a new value.
type Value[T comparable] struct {
	binding.Item[T]
	listeners []binding.DataListener
}

// New returns a binding that holds the zero value, which stands for nothing yet.
func New[T comparable]() *Value[T] {
	return &Value[T]{Item: binding.NewItem(func(a, b T) bool { return a == b })}
}

// AddListener implements binding.DataItem. A listener may be told of one value twice.
func (v *Value[T]) AddListener(listener binding.DataListener) {
	v.listeners = append(v.listeners, listener)
	v.Item.AddListener(listener)
}

// Publish is Set that also tells the listeners at once. Fyne would tell them a frame later.
func (v *Value[T]) Publish(latest T) {
	_ = v.Set(latest) // A binding in memory never fails.
	for _, listener := range v.listeners {
		listener.DataChanged()
	}
}

// Now returns what a source holds.
func Now[T comparable](source Source[T]) T {
	latest, _ := source.Get()
	return latest
}

// Follow calls show once with each new value of a source.
func Follow[T comparable](source Source[T], show func(T)) {
	var shown T
	source.AddListener(binding.NewDataListener(func() {
		if latest := Now(source); latest != shown {
			shown = latest
			show(latest)
		}
	}))
}

type part[Whole, Part comparable] struct {
	Source[Whole]
	pick func(Whole) Part
}

// Pick returns a part of a source as a source of its own.
func Pick[Whole, Part comparable](whole Source[Whole], pick func(Whole) Part) Source[Part] {
	return part[Whole, Part]{whole, pick}
}

func (p part[Whole, Part]) Get() (picked Part, err error) {
	var nothing Whole
	if whole := Now(p.Source); whole != nothing {
		picked = p.pick(whole)
	}
	return picked, nil
}
