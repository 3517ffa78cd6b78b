package render

import "github.com/bombgrid/bombgrid/bot/render/internal/paint"

const (
	paper paint.Ink = iota
	white
	gridInk
	textInk
	faintInk
	hardInk
	mortarInk
	softInk
	bombInk
	blastInk
	blastTint
	rowInk
	rowTint
	colInk
	colTint
	colStripe
	faultInk
	addInk
	addTint
	markInk
	focusTint
)

// inks follows Okabe and Ito's colour-blind safe hues. Stones are grey, so that
// colour is left for meaning, and whatever has a colour also has its own shape.
var inks = [...]uint32{
	paper:     0xF3F1EC,
	white:     0xFFFFFF,
	gridInk:   0xD5D7DC,
	textInk:   0x3A4250,
	faintInk:  0x969DA9,
	hardInk:   0x556070,
	mortarInk: 0x7B8594,
	softInk:   0xC3C9D2,
	bombInk:   0x14171F,
	blastInk:  0xF5A623,
	blastTint: 0xFFF1D6,
	rowInk:    0x0067A8,
	rowTint:   0xBFE0F7,
	colInk:    0xB85200,
	colTint:   0xFFE9CF,
	colStripe: 0xF7C288,
	faultInk:  0xD81B3C,
	addInk:    0x00805E,
	addTint:   0xD3F3E6,
	markInk:   0x8F3FB0,
	focusTint: 0xFBF08A,
}
