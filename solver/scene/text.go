package scene

import (
	"bufio"
	"io"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
)

// phoneLine is how many characters of a code block a phone shows before it wraps.
const phoneLine = 32

// Text is whole lines for a code block. They are made only when they are written, as
// there may be millions. The zero Text has none.
type Text struct {
	size  func() int
	write func(out *bufio.Writer, say Say) // out keeps the first error for Flush
}

// Say puts a message in the reader's language, with no formatting.
type Say = func(message.Message) string

// Size is an upper bound on the text's bytes, found without making it.
func (t Text) Size() int {
	if t.size == nil {
		return 0
	}
	return t.size()
}

// Write ends every line with a newline. Say may be nil if the text holds no message.
func (t Text) Write(w io.Writer, say Say) error {
	if t.write == nil {
		return nil
	}
	out := bufio.NewWriter(w)
	t.write(out, say)
	return out.Flush()
}

// Plain gives the whole text, with no final newline.
func (t Text) Plain(say Say) string {
	var out strings.Builder
	out.Grow(t.Size())
	_ = t.Write(&out, say) // a Builder never fails
	return strings.TrimSuffix(out.String(), "\n")
}

// Literal is lines that are made already, with no final newline.
func Literal(lines string) Text {
	return Text{func() int { return len(lines) + 1 }, func(out *bufio.Writer, _ Say) { _, _ = out.WriteString(lines + "\n") }}
}

// Lazy is a text of at most size bytes that takes work to put together.
func Lazy(size int, text func() Text) Text {
	return Text{func() int { return size }, func(out *bufio.Writer, say Say) { Stacked(text()).write(out, say) }}
}

// Stacked is texts one below another.
func Stacked(texts ...Text) Text {
	return Text{
		func() (sum int) {
			for _, t := range texts {
				sum += t.Size()
			}
			return sum
		},
		func(out *bufio.Writer, say Say) {
			for _, t := range texts {
				if t.write != nil {
					t.write(out, say)
				}
			}
		},
	}
}

// MessageSize is the room that Said allows for a message's own words, in any language.
const MessageSize = 128

// Said is a message whose arguments are texts, such as two grids under their headings.
func Said(id string, texts ...Text) Text {
	return Text{
		func() int { return MessageSize + Stacked(texts...).Size() },
		func(out *bufio.Writer, say Say) {
			args := make([]any, len(texts))
			for i, t := range texts {
				args[i] = t.Plain(say)
			}
			Literal(say(message.New(id, args...))).write(out, say)
		},
	}
}

func writeLine(out *bufio.Writer, line string) {
	_, _ = out.WriteString(strings.TrimRight(line, " "))
	_ = out.WriteByte('\n')
}

func spaces(n int) string { return strings.Repeat(" ", max(0, n)) }

// aligned is a line of a table, with its head and each entry pushed to the right.
func aligned(margin int, head string, widths []int, entry func(col int) string) string {
	var line strings.Builder
	line.WriteString(spaces(margin-len(head)) + head)
	for col, width := range widths {
		text := entry(col)
		line.WriteString(spaces(1+width-len(text)) + text)
	}
	return line.String()
}
