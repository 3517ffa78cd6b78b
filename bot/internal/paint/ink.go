package paint

// The inks of Palette.
const (
	Paper Ink = iota
	White
	GridInk
	TextInk
	FaintInk
	HardInk
	MortarInk
	SoftInk
	BombInk
	BlastInk
	BlastTint
	RowInk
	RowTint
	ColInk
	ColTint
	ColStripe
	FaultInk
	AddInk
	AddTint
	MarkInk
	FocusTint
	firstPathInk
)

// PathInk gives the n-th of the inks that tell paths apart, counted from 0. They repeat.
func PathInk(n int) Ink { return firstPathInk + Ink(n%(len(Palette)-int(firstPathInk))) }

// Palette follows Okabe and Ito's colour-blind safe hues. Stones are grey, so that
// colour is left for meaning, and whatever has a colour also has its own shape.
var Palette = [...]uint32{
	Paper:     0xF3F1EC,
	White:     0xFFFFFF,
	GridInk:   0xD5D7DC,
	TextInk:   0x3A4250,
	FaintInk:  0x969DA9,
	HardInk:   0x556070,
	MortarInk: 0x7B8594,
	SoftInk:   0xC3C9D2,
	BombInk:   0x14171F,
	BlastInk:  0xF5A623,
	BlastTint: 0xFFF1D6,
	RowInk:    0x0067A8,
	RowTint:   0xBFE0F7,
	ColInk:    0xB85200,
	ColTint:   0xFFE9CF,
	ColStripe: 0xF7C288,
	FaultInk:  0xD81B3C,
	AddInk:    0x00805E,
	AddTint:   0xD3F3E6,
	MarkInk:   0x8F3FB0,
	FocusTint: 0xFBF08A,

	// All of these are dark enough to bear white text.
	firstPathInk: 0x0067A8, 0xC85A00, 0x00805E, 0x8F3FB0, 0x8A6D00, 0xC2407E, 0x14171F, 0x1A93B0, 0x6B3A1E, 0x5E8C1A, 0x33339A, 0x667080,
}
