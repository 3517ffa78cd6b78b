package bot

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/packfile"
	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/notation"
)

func prepareTests(c *call) (work, error) {
	seed, err := c.shortSeed()
	if err != nil {
		return nil, err
	}
	return func(context.Context) (Reply, error) {
		zip, err := packfile.Zip(seed)
		if err != nil {
			return Reply{}, err
		}
		text := say("Test pack %v: %v boards, smallest first, made to catch the classic mistakes.", seed, generate.PackSize).
			line("1. Unzip it, and in its folder run `sh run.sh ./a.out`, or on Windows `run.bat py sol.py`.").
			line("2. Give the `answers.txt` that it writes to `/bombgrid judge`.").
			line("Your program runs on your machine only.")
		return Reply{Parts: []Part{{Text: text}}, Files: []Attachment{{fmt.Sprintf("bombgrid-tests-%d.zip", seed), zip}}}, nil
	}, nil
}

func prepareJudge(c *call) (work, error) {
	typed := c.options["answers"]
	switch {
	case len(c.Files) > 1:
		return nil, mistakef("Attach one file only: the `answers.txt` that the pack's script wrote.")
	case len(c.Files) == 1 && c.Files[0].refusal() != nil:
		return nil, mistake{c.Files[0].refusal()}
	case len(c.Files) == 0 && typed == "":
		return c.ask(Form{Title: "Judge your answers", Action: "judge", Fields: []Field{
			{Name: "answers", Label: "The text of answers.txt", Kind: ParagraphField},
			{Name: "file", Label: "Or the file itself", Kind: FileField},
			{Name: "seed", Label: "The pack's number, if the text lacks it", Value: quoted(c.options["seed"])},
		}}, say("Give me the `answers.txt` that a pack's script wrote, as a file or as text. `/bombgrid tests` sends a pack."))
	}
	c.plan.Large = len(c.Files) == 1 && c.Files[0].Size > largeBytes
	return func(ctx context.Context) (reply Reply, err error) {
		data := []byte(typed)
		if len(c.Files) == 1 {
			if data, err = c.Files[0].download(ctx); err != nil {
				return Reply{}, err
			}
		}
		answers, err := packfile.ReadAnswers(bytes.NewReader(data))
		if err != nil {
			return Reply{}, mistake{sentence(err)}
		}
		return c.judge(ctx, answers)
	}, nil
}

func (c *call) packSeed(answers packfile.Answers) (int64, error) {
	switch seed, given, err := c.integer("seed"); {
	case err != nil:
		return 0, err
	case given && answers.HasSeed && seed != answers.Seed:
		return 0, mistakef("These answers are for pack %v, not %v. Leave `seed` out.", answers.Seed, seed)
	case given:
		return seed, nil
	case !answers.HasSeed:
		return 0, mistakef("These answers do not name their pack. Add its number as `seed=`, or send the whole `answers.txt`.")
	}
	return answers.Seed, nil
}

func (c *call) judge(ctx context.Context, answers packfile.Answers) (Reply, error) {
	seed, err := c.packSeed(answers)
	if err != nil {
		return Reply{}, err
	}
	pack, err := generate.Pack(seed)
	if err != nil {
		return Reply{}, err
	}
	var ran []generate.Test
	var got []generate.Outcome
	var failed, missing []int
	for i, test := range pack {
		outcome := answers.Outcomes[i]
		if !answers.Ran[i] {
			missing = append(missing, i+1)
			continue
		}
		if ran, got = append(ran, test), append(got, outcome); !outcome.OK || outcome.Count != test.Want {
			failed = append(failed, i+1)
		}
	}
	text := say("%v of %v tests pass in pack %v.", len(ran)-len(failed), len(pack), seed)
	if len(missing) > 0 {
		text = text.line("The answers have nothing for these tests: %v. If the script stopped at the first of them, your program may hang there.", listed(missing, len(pack)))
	}
	if answers.Extra {
		text = text.line("Your program prints more than the count. A real judge would refuse that, so take the debug output out.")
	}
	if len(failed) == 0 {
		if len(missing) == 0 {
			text = text.line("Your program makes none of the classic mistakes.")
		}
		return Reply{Parts: []Part{{Text: text}}}, nil
	}
	text = text.line("Failed: %v.", listed(failed, len(pack))).line("%v", diagnosisText(generate.Diagnose(ran, got)))
	return c.showFailure(ctx, text, failed[0], pack[failed[0]-1], answers.Outcomes[failed[0]-1])
}

func diagnosisText(found []generate.Diagnosis) Text {
	if len(found) == 0 {
		return say("Your answers fit none of the classic mistakes throughout, so trace your program on the board below.")
	}
	var text Text
	for i, d := range found[:min(len(found), 3)] {
		text = text.line("**%v** %v. %v", [...]string{"Likely cause:", "Or:"}[min(i, 1)], ticked(strings.TrimSuffix(d.Name, ".")), ticked(d.Advice))
	}
	return text
}

func (c *call) showFailure(ctx context.Context, text Text, number int, test generate.Test, got generate.Outcome) (Reply, error) {
	puzzle := notation.Puzzle{Board: test.Board}
	if slices.Contains(c.withheld(ctx, []notation.Puzzle{puzzle}), true) {
		return Reply{Parts: []Part{{Text: text}, {Text: spoilerText()}}}, nil
	}
	solution, err := solveBy(ctx, test.Board)
	if err != nil {
		return Reply{}, err
	}
	yours := "printed no count (it may have crashed)"
	if got.OK {
		yours = fmt.Sprint("printed ", got.Count)
	}
	shown := presentation{
		text:  text.line("On `%v.in` your program %v. The answer is %v on this %v board:", fmt.Sprintf("%02d", number), yours, count(test.Want, "bomb"), size(test.Board)),
		scene: render.Scene{Board: test.Board, Bombs: solution.Bombs(), Blasts: true},
		alt:   bombsAlt(test.Board, solution.Bombs()),
	}
	return Reply{Parts: []Part{c.draw(shown, "failing", maxDrawnBytes)}, Buttons: rowsOf(c.addExplain(ctx, nil, c.Place, puzzle, ""))}, nil
}
