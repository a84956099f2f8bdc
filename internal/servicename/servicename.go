// Package servicename knows which names the serverless CLI takes for a service.
package servicename

import "strings"

const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// IsValid reports whether name is a letter and then one or more letters, digits and dashes.
func IsValid(name string) bool {
	return len(name) > 1 && strings.Contains(letters, name[:1]) && strings.Trim(name, letters+"0123456789-") == ""
}
