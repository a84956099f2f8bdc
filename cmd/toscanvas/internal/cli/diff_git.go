package cli

import "os"

// A diffSide is one of the two versions that are compared.
type diffSide struct {
	typed string // the PATH that has its text
	// original is the file that it is a version of, or "" if it stands for itself.
	original string
}

// sidesFromGit reads the arguments that Git gives an external diff:
//
//	PATH OLD-FILE OLD-HASH OLD-MODE NEW-FILE NEW-HASH NEW-MODE [NEW-PATH RENAME-NOTE]
func sidesFromGit(args []string) (before, after diffSide, ok bool) {
	if !isRunByGit() || len(args) != 7 && len(args) != 9 {
		return before, after, false
	}
	side := func(file, mode string) diffSide {
		if mode == "." { // the file is added or deleted
			file = os.DevNull
		}
		return diffSide{file, args[0]}
	}
	before, after = side(args[1], args[3]), side(args[4], args[6])
	if len(args) == 9 {
		after.original = args[7]
	}
	return before, after, true
}

// isUnmerged reports whether Git names a file with a conflict, for which it has no two versions.
func isUnmerged(args []string) bool { return isRunByGit() && len(args) == 1 }

func isRunByGit() bool { return os.Getenv("GIT_DIFF_PATH_TOTAL") != "" }
