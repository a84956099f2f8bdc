package child

import "syscall"

// endWithParent keeps a step from going on unseen after the proxy was killed.
func endWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGTERM }
