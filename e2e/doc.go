// Package e2e drives the built site in Chromium, with real mouse and key events
// and the headers that it is hosted with. Run `make site` before its tests.
package e2e
