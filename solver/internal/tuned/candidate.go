package tuned

// candidate is a column with a score in its upper half, so that min picks the
// lowest score without a branch for the processor to guess. Ties go to the
// later column, which proves to leave less work.
//
// The loops that pick candidates are marked go:noinline: the compiler puts the
// branch back if it sees that the result is used as an index.
type candidate uint64

// tooMany is more than any count of edges or of moves.
const tooMany = 1 << 30

const noCandidate candidate = tooMany << 32

func newCandidate(score, col int32) candidate {
	return candidate(uint32(score))<<32 | candidate(^uint32(col))
}

func (c candidate) score() int32 { return int32(c >> 32) }

func (c candidate) col() int32 { return ^int32(c) }
