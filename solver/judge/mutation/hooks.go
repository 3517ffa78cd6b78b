package mutation

// What the rewritten solutions call.

const noMutant = -1

var (
	mutants   = map[string][]string{} // what each changes, by file; filled only in the rewritten build
	mutant    = noMutant              // the one that is switched on
	stepsLeft int
)

// Register lists a file's mutants.
func Register(file string, changes []string) { mutants[file] = changes }

// On tells whether the mutant with that number is switched on.
func On(number int) bool { return mutant == number }

// Swapped gives the wrong value if that mutant is on.
func Swapped(number, right, wrong int) int {
	if mutant == number {
		return wrong
	}
	return right
}

// Shift is 1 if that mutant is on, and -1 if the next one is.
func Shift(number int) int { return Swapped(number, 0, 1) - Swapped(number+1, 0, 1) }

// Step ends a mutant that runs for too long.
func Step() {
	if stepsLeft--; stepsLeft < 0 {
		panic("time-out")
	}
}
