// Package implied names the built-in catalogs that a blueprint gets by its form alone, with no import.
package implied

// The names of the catalogs.
const (
	NonNormative = "tosca-non-normative"
	YorcTypes    = "yorc"
	UnfurlTypes  = "unfurl"
	NFVDraft     = "tosca-nfv-draft"
)
