package child

import (
	"os"
	"syscall"
)

// WriteProgram writes a file that is about to be run. A child forked meanwhile
// would inherit the open file, and the system would refuse to run it as busy.
func WriteProgram(path string, content []byte) error {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return os.WriteFile(path, content, 0o700)
}
