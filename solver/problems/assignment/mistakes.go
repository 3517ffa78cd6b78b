package assignment

import "github.com/bombgrid/bombgrid/solver/judge"

// The classic mistakes. Each format lists those that it invites.
var (
	bestCellFirst = judge.NewMistake("cheapest_first", totalByRow, totalByCell)
	wrongGoal     = judge.NewMistake("wrong_goal", otherGoal)
	overflow      = judge.NewMistake("overflow", in32Bits).Needing(judge.LargeNumbers)
)

func totalByRow(a *Instance) int64 {
	_, total := greedyByRow(a)
	return total
}

func otherGoal(a *Instance) int64 {
	return judge.Best(&Instance{Size: a.Size, Costs: a.Costs, Greatest: !a.Greatest})
}

func in32Bits(a *Instance) int64 { return int64(int32(judge.Best(a))) }

func totalByCell(a *Instance) int64 {
	_, total := greedyByCell(a)
	return total
}
