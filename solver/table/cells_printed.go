package table

import (
	"strings"

	"github.com/bombgrid/bombgrid/solver/text/paste"
)

var (
	colourCode  = paste.Lazy(`\x1b\[[\d;]*m`)
	columnBlock = paste.Lazy(`(?m)^ *Columns? \d+(?: (?:through|to|and) \d+)?:? *$`)
	tibbleFrame = paste.Lazy(`(?m)^(?: +<\w+>)+ *$|^ *\d+ `) // its row of types, and the numbers of its rows
	latexStart  = paste.Lazy(`\\begin\{(?:[pbvBV]?matrix|array|tabular)\}`)
	latexFrame  = paste.Lazy(`\\begin\{(?:array|tabular)\}\{[^{}]*\}|\\(?:begin|end)\{\w+\*?\}|\\(?:hline|\w+rule|left.|right.|[][]|text\w*|math\w+)|[${}]`)
)

// plainPrint undoes what a terminal, R, MATLAB or LaTeX does to a table.
func plainPrint(text string) string {
	if strings.Contains(text, "\x1b[") {
		text = colourCode().ReplaceAllString(text, "")
	}
	switch start := text[:min(len(text), 1000)]; {
	case strings.Contains(start, "Column") && columnBlock().MatchString(start):
		return sideBySide(columnBlock().Split(text, -1))
	case strings.Contains(start, "<dbl>") || strings.Contains(start, "<chr>"):
		return tibbleFrame().ReplaceAllStringFunc(text, func(frame string) string { return strings.Repeat(" ", len(frame)) })
	case strings.Contains(start, `\begin`) && latexStart().MatchString(start):
		at := latexStart().FindStringIndex(start)[0]
		text = strings.NewReplacer("\\\\\n", "\r", `\\`, "\r", "\n", " ", "\t", " ", `\infty`, "inf", `\&`, "&", "&", "\t").Replace(text[at:])
		return strings.Repeat("\n", strings.Count(start[:at], "\n")) + strings.ReplaceAll(latexFrame().ReplaceAllString(text, ""), "\r", "\n")
	}
	return text
}

// sideBySide joins the blocks in which MATLAB prints a wide matrix. The first is what stands above them.
func sideBySide(blocks []string) string {
	var rows [][]byte
	for _, block := range blocks[1:] {
		i := 0
		for line := range strings.SplitSeq(strings.TrimSpace(block), "\n") {
			if i == len(rows) {
				rows = append(rows, nil)
			}
			rows[i] = append(append(rows[i], ' '), line...)
			i++
		}
	}
	text := []byte(blocks[0] + "\n")
	for _, row := range rows {
		text = append(append(text, '\n'), row...)
	}
	return string(text)
}
