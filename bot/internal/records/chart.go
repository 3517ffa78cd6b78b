package records

import (
	"image"
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/message"
)

// The chart is twice as wide as a phone, in pixels, unless its columns need more.
const (
	chartWidth    = 720
	narrowestCell = 19
	chartMargin   = 12
	numberWidth   = 44
	groupGap      = 12
	rowHeight     = 28
	headHeight    = 72
	bandGap       = 6 // after every five rows
)

// chart lays out people against lessons, tasks and badges. Each state has a shape as well as a colour.
type chart struct {
	*paint.Canvas
	cell float64 // the width of a column
}

func (c report) picture(v command.Localizer, students []*student) (*chat.Picture, error) {
	const besideCells = 2*chartMargin + numberWidth + 2*groupGap
	columns := len(c.lessons) + len(c.tasks) + 1
	size := image.Pt(max(chartWidth, besideCells+columns*narrowestCell), int(rowTop(len(students)-1))+rowHeight+chartMargin)
	cell := float64(size.X-besideCells) / float64(columns)
	lessonsAt := float64(chartMargin + numberWidth)
	tasksAt, badgesAt := lessonsAt+float64(len(c.lessons))*cell+groupGap, float64(size.X-chartMargin)-cell
	png, err := paint.PNG(size, paint.Palette[:], func(canvas *paint.Canvas) {
		ch := chart{canvas, cell}
		if column := slices.Index(c.lessons, c.homework.Lesson); column >= 0 {
			left := lessonsAt + float64(column)*cell
			ch.Fill(paint.Box(paint.XY(left, headHeight-rowHeight), paint.XY(left+cell, float64(size.Y-chartMargin/2)), 4), paint.FocusTint)
		}
		ch.head("Lessons", lessonsAt, c.lessons)
		ch.head("Tasks", tasksAt, c.taskNumbers())
		ch.label("B", paint.XY(badgesAt+cell/2, headHeight-rowHeight/2), cell, paint.MarkInk)
		for row, s := range students {
			y, ink := rowTop(row)+rowHeight/2, paint.TextInk
			if unstarted(s.lessons) && unstarted(s.tasks) {
				ink = paint.FaultInk
			}
			ch.label(strconv.Itoa(s.number), paint.XY(chartMargin+numberWidth/2-4, y), numberWidth, ink)
			ch.cells(s.lessons, lessonsAt, y)
			ch.cells(s.tasks, tasksAt, y)
			if len(s.badges) > 0 {
				ch.label(strconv.Itoa(len(s.badges)), paint.XY(badgesAt+cell/2, y), cell, paint.MarkInk)
			}
		}
	})
	return &chat.Picture{Name: "progress.png", Alt: v.Plain(message.New("progress.alt")), PNG: png}, err
}

func rowTop(row int) float64 { return float64(headHeight + row*rowHeight + row/5*bandGap) }

func (ch chart) label(text string, centre paint.Point, room float64, ink paint.Ink) {
	ch.Text(text, paint.Fitted(text, 24, room), centre, ink)
}

// head names a group of columns. Where two digits do not fit, it numbers every other one.
func (ch chart) head(title string, left float64, numbers []int) {
	columns := len(numbers)
	if columns == 0 {
		return
	}
	ch.label(title, paint.XY(left+float64(columns)*ch.cell/2, chartMargin+12), float64(columns+1)*ch.cell+groupGap, paint.TextInk)
	crowded := ch.cell < 28
	for i, n := range numbers {
		if centre := paint.XY(left+(float64(i)+0.5)*ch.cell, headHeight-rowHeight/2); !crowded || i%2 == 0 {
			ch.Text(strconv.Itoa(n), 20, centre, paint.TextInk)
		}
	}
}

func (ch chart) cells(states []state, left, y float64) {
	half := paint.XY(ch.cell/2-1.5, rowHeight/2-1.5)
	for i, s := range states {
		centre := paint.XY(left+(float64(i)+0.5)*ch.cell, y)
		box := paint.Box(centre.Sub(half), centre.Add(half), 3)
		switch s {
		case untouched:
			ch.Fill(box, paint.White)
		case done:
			ch.Fill(box, paint.AddInk)
		case finished:
			ch.Fill(box, paint.RowTint)
			ch.Fill(paint.Box(paint.XY(centre.X-half.X, y), centre.Add(half), 3), paint.AddInk)
		case hidden:
			ch.label(string(s), centre, ch.cell-4, paint.TextInk)
		case tried:
			ch.Fill(box, paint.ColStripe)
			ch.label("X", centre, ch.cell-4, paint.BombInk)
		default:
			ch.Fill(box, paint.RowTint)
			ch.label(string(s), centre, ch.cell-4, paint.BombInk)
		}
	}
}
