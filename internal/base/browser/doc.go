// Package browser has the few steps between Go and JavaScript that the web build takes everywhere.
package browser
