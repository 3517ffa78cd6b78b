package dominoes

import (
	"github.com/bombgrid/bombgrid/solver/problem"
)

var formats = []*problem.Format{dominoesFormat, chessboardFormat, antennaFormat, tilingFormat}

func withoutOverlap(d *Instance) (*Instance, bool) { return d, !d.Overlap }

func withOverlap(d *Instance) (*Instance, bool) { return d, d.Overlap }
