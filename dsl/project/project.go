// Package project finds a blueprint's files, in a folder, an archive or memory.
package project

import "io/fs"

// Project is a blueprint, or a catalog, among its files.
type Project struct {
	FS fs.FS
	// Entry is the path in FS of the main file.
	Entry string
	// Root is the folder in FS that scripts and other resources may not leave:
	// the opened folder or archive, or the folder of a loose file. Imports may
	// reach the rest of FS. The empty Root is the top of FS.
	Root string
}
