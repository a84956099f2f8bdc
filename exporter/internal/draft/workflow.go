package draft

import "slices"

// ReplacesLifecycle reports whether a workflow takes the place of the one that installs or uninstalls.
func ReplacesLifecycle(workflow string) bool {
	return slices.Contains([]string{"install", "uninstall", "deploy", "undeploy"}, workflow)
}
