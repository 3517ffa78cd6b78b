package bitboard

import (
	"math/bits"

	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// band is a run of rows, 64 columns wide, that holds one segment of each column. So a set of
// column segments needs a word for each band, and a row reads 64 of its members at once.
type band struct {
	starts uint64 // the columns whose segment is not that of the band above
	first  int    // the number of the first of those segments
}

// bands covers a board.
type bands struct {
	list     []band  // from the top down, for the first 64 columns and then for the next
	at       []int32 // the band of each word of each row
	stride   int     // words in a row
	numbers  int     // more than any segment's number
	segments int     // how many have an empty cell
}

// bands stops soon after it has found more than most segments.
func (b Board) bands(w *work.Watch, most int) (bands, error) {
	s := bands{stride: (b.Cols-1)/wordBits + 1}
	s.at = make([]int32, b.Rows*s.stride)
	for i := 0; i < s.stride && s.segments <= most; i++ {
		s.start(lowBits(wordBits))
		var above uint64 // the columns whose current segment has had an empty cell
		for y, x := 0, i*wordBits; y < b.Rows; y++ {
			empty, ends := b.Empty.word(y*b.Cols+x, b.Cols-x), b.Hard.word(y*b.Cols+x, b.Cols-x)&above
			if ends != 0 {
				s.start(ends)
			}
			if fresh := empty &^ above; fresh != 0 {
				s.segments += bits.OnesCount64(fresh)
			}
			above, s.at[y*s.stride+i] = above&^ends|empty, int32(len(s.list)-1)
		}
		if err := w.After(b.Rows * wordBits); err != nil {
			return bands{}, err
		}
	}
	s.start(lowBits(wordBits)) // it ends the last segments
	return s, nil
}

func (s *bands) start(columns uint64) {
	s.list = append(s.list, band{columns, s.numbers})
	s.numbers += bits.OnesCount64(columns)
}

// add puts the column segment through an empty cell in a set, and gives its number.
func (s *bands) add(set []uint64, y, x int) int {
	list, top, bit := s.list, int(s.at[y*s.stride+x/wordBits]), uint64(1)<<(uint(x)%wordBits)
	for below := top + 1; list[below].starts&bit == 0; below++ {
		set[below] |= bit
	}
	for ; list[top].starts&bit == 0; top-- {
		set[top] |= bit
	}
	set[top] |= bit
	return list[top].first + bits.OnesCount64(list[top].starts&(bit-1))
}
