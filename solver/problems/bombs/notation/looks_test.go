package notation

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestBlocks(t *testing.T) {
	for text, want := range map[string][]string{
		"no ´fence´ here":               nil,
		"a\n´´´\n*x\n#*\n´´´\nb":        {"*x\n#*"},
		"´´´text \r\n*x\r\n´´´":         {"*x"},
		"´´´c++\n*x´´´ ´´´c#\n#*´´´":    {"*x", "#*"},
		"´´´x#x\n*x*´´´":                {"x#x\n*x*"},
		"´´´xx\n*x´´´":                  {"xx\n*x"},
		"´´´2\n.X\n..´´´":               {"2\n.X\n.."},
		"´´´text´´´":                    {"text"},
		"´´´\n  a b\n1 * x":             {"  a b\n1 * x"},
		"´´´*x´´´´´´#*´´´":              {"*x", "#*"},
		"´´´´\n*x\n´´´´ and ´´´ \n ´´´": {"*x"},
	} {
		if got := Blocks(tick(text)); !slices.Equal(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestLooksLikeBoard(t *testing.T) {
	for _, text := range []string{
		"1 1\n*", "1 2\n*#\n´´´\n1\n´´´", "*x#*", "*xx*", "***\n***", "*\n#\n*", "  a\n1 B", "Bx\n#B", "3x5-5v54k3",
		"2 2\nx#\n#x\n1 2\n*#", "Sample Input\n2 2\n**\n**\nSample Output\n2", "/*\n1 2\n*#\n*/",
		"3 5\n*x*#*\n#**x\n*#x**", "2 3\nx\n#*#", "3 5\n*x*#*\n#**x*", "1 2\n**\n**", "2 1\n*#", "-1 2\n*#",
		"2 3\n*x*\n*?#", "*x*#*\n#**x\n*#x**", "*x*#\n#**x*\n*#x**", "*y*\n**#", "2000000000 2000000000\n*",
		"´´´cpp\n" + program + "´´´\n´´´\n*x\n#*\n´´´", string(utf16File("2 2\r\n*x\r\n#*\r\n", false)),
	} {
		if !LooksLikeBoard(tick(text)) {
			t.Errorf("%q is not taken for a board", text)
		}
	}
	for _, text := range []string{
		"", "*", "***", "x*x", "x * x", "b", "* * * * *", "2 2\nx#\n#x", "3 5", "3x5-5v54k4", "use *x#* here",
		program, script, program + "/*\n2 2\n*x\n#*\n*/", "\x89PNG\r\n\x1a\n*x\n#*",
		"3 3\n*..\n.*.\n..*", "3 3\n***\n*.*\n***", "2 3\no#o\n***", "3 3\n*#*\n#S#\n*T*", "3\n.X.\nX..\n...",
		"3\n*\n**\n***", "3 3\n*\n**\n***", "****\n*  *\n****", "  *\n ***\n*****", "####\n####", "#\n##\n#*#\n#**#",
		"2 2\nBB\nBB", "2 3\nBWB\nWBW", "Heading\n***\ntext", "# Plan\n*\n*\nmore",
		"x*x\nx*y", "* x\n* y", "# ***\n# ***", "//*****\n//*****", "/**\n * x\n * x\n */", "**\n** INPUTS:\n** the X axis\n**",
		"[#####*****] 50%\n[########**] 80%\n", "[#####*****]", "|##***|\n|###**|", "a.zip [##***]\nb.zip [###**]",
		" 1  gateway  0.4 ms\n 2  * * *\n 3  * * *\n 4  * * *\n", "7  * * *\n8  * * *", "1 | ***\n2 | ***",
		"*.log\n*.tmp\n# caches\n**/x\n", "**/x", "build/\n*~\n#*#\n.#*", "bin\n*.o\n*.x",
		"int a; /* one */\nint *X; /* 0x80 */",
	} {
		if LooksLikeBoard(text) {
			t.Errorf("%q is taken for a board", text)
		}
	}
}

func TestLooksLikeBoardOnAFileCutAnywhere(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	square := Text(randomBoard(random, 300, 300))
	for name, file := range map[string]string{
		"judge input":   square,
		"with one typo": square[:1000] + "?" + square[1001:],
		"no size line":  square[len("300 300\n"):],
		"wide":          Text(randomBoard(random, 2, 100_000)),
		"tall":          Text(randomBoard(random, 100_000, 1)),
		"full-width":    strings.Map(widen, square),
		"UTF-16":        string(utf16File(square, true)),
		"fenced":        "```\n" + square + "```",
	} {
		for cut := HeadLength - 3; cut <= HeadLength; cut++ {
			if !LooksLikeBoard(file[:cut]) {
				t.Errorf("%s, cut at %d, is not taken for a board", name, cut)
			}
		}
	}
}
