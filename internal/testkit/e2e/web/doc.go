// Package web drives the web build in Chromium. It holds only tests.
package web
