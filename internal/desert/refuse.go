package desert

import "caravan/internal/game"

// Refuse tells why an action is not legal now, or returns Allowed.
func (v *View) Refuse(a Action) Refusal {
	switch {
	case !v.wellFormed(a):
		return Malformed
	case v.Over():
		return GameOver
	case v.Peeking > 0:
		return v.refuseInPeek(a)
	case v.Guided != game.NoSeat:
		return v.refuseInGuide(a)
	case a.Verb.Free():
		return v.refuseFreePlay(a)
	case a.Seat != v.Turn:
		return NotYourTurn
	case a.Verb == Sink:
		return NotPeeking
	case a.Verb == Pass:
		return NothingToPass
	case a.Verb == Storm:
		return unless(v.Phase == StormPhase, StormNotBegun)
	case v.Phase == StormPhase:
		return ActionsOver
	case a.Verb == End:
		return Allowed
	}
	return v.refusePaid(a)
}

func unless(condition bool, refusal Refusal) Refusal {
	if condition {
		return Allowed
	}
	return refusal
}

// wellFormed reports whether the action has just the fields that its verb uses,
// each within its range.
func (v *View) wellFormed(a Action) bool {
	usesGear := a.Verb == GiveGear || a.Verb == Play
	aimed := a.Verb == Move || a.Verb == Dig || a.Verb == Play && a.Gear.Aimed()
	needsOther := a.Verb == Guide || a.Verb == GiveWater || a.Verb == GiveGear
	carries := a.Verb == Move || a.Verb == Play && a.Gear == JetPack
	return v.seated(a.Seat) && a.Verb <= Play &&
		(a.Gear == 0 || usesGear && a.Gear < NumGear) &&
		(a.Part == 0 || a.Verb == Take && a.Part < NumParts) &&
		(a.Verb == Sink && a.Card > 0 || a.Verb != Sink && a.Card == 0) &&
		(aimed && a.Cell.OnBoard() || !aimed && a.Cell == NoCell) &&
		((needsOther || carries) && v.seated(a.Other) || !needsOther && a.Other == game.NoSeat)
}

func (v *View) refuseInPeek(a Action) Refusal {
	if a.Seat != v.Turn || a.Verb != Sink && a.Verb != Pass {
		return PeekPending
	}
	return unless(a.Card <= v.Peeking, CardNotShown)
}

func (v *View) refuseInGuide(a Action) Refusal {
	switch {
	case a.Seat != v.Turn || a.Verb != Move && a.Verb != Pass:
		return GuidePending
	case a.Verb == Pass:
		return unless(v.StepsLeft < GuideSteps, StepNeeded)
	}
	return v.refuseMove(v.Guided, a)
}

// refusePaid judges what the seat on turn would spend an action on.
func (v *View) refusePaid(a Action) Refusal {
	player := &v.Players[a.Seat]
	here := v.Board[player.At]
	switch {
	case a.Verb == Refill && player.Role != WaterCarrier:
		return OnlyWaterCarrier
	case (a.Verb == Calm || a.Verb == Peek) && player.Role != Meteorologist:
		return OnlyMeteorologist
	case a.Verb == Guide && player.Role != Navigator:
		return OnlyNavigator
	case v.ActionsLeft == 0:
		return NoActionsLeft
	case v.Buried(a.Seat) && (a.Verb != Dig || a.Cell != player.At):
		return IsBuried
	}
	switch a.Verb {
	case Move:
		return v.refuseMove(a.Seat, a)
	case Dig:
		return v.refuseClearing(player, a.Cell)
	case Excavate:
		if here.Excavated {
			return AlreadyExcavated
		}
		return unless(here.Sand == 0, SandOnTile)
	case Take:
		return v.refuseTake(player.At, v.Parts[a.Part])
	case Refill:
		return v.refuseRefill(player)
	case Calm:
		return unless(v.CardsLeft > 0, AlreadyCalm)
	case Guide:
		return v.refuseGuide(a)
	}
	return Allowed
}

func (v *View) refuseMove(mover game.Seat, a Action) Refusal {
	player := &v.Players[mover]
	byTunnel := v.tunnels.Has(player.At) && v.tunnels.Has(a.Cell)
	switch {
	case a.Cell == v.Hole:
		return InTheHole
	case a.Cell == player.At:
		return AlreadyThere
	case !byTunnel && refuseReach(player, a.Cell) != Allowed:
		return refuseReach(player, a.Cell)
	case v.blocked.Has(a.Cell) && player.Role != Climber:
		return TileBlocked
	case a.Other == game.NoSeat:
		return Allowed
	case player.Role != Climber:
		return OnlyClimber
	}
	return v.refuseCompany(mover, a.Other)
}

func refuseReach(player *Player, cell Cell) Refusal {
	switch from := player.At.Set(); {
	case player.Role.Reach(from).Has(cell):
		return Allowed
	case Explorer.Reach(from).Has(cell):
		return OnlyExplorer
	}
	return TooFar
}

// refuseCompany requires another player on the seat's tile.
func (v *View) refuseCompany(seat, other game.Seat) Refusal {
	if seat == other {
		return Oneself
	}
	return unless(v.Players[seat].At == v.Players[other].At, NotTogether)
}

// refuseClearing judges the target of a dig or a Dune Blaster.
func (v *View) refuseClearing(player *Player, cell Cell) Refusal {
	if cell == v.Hole {
		return InTheHole
	}
	if refusal := refuseReach(player, cell); refusal != Allowed {
		return refusal
	}
	return unless(v.sandy.Has(cell), NoSand)
}

func (v *View) refuseTake(here, part Cell) Refusal {
	switch {
	case part == NoCell:
		return PartNotLocated
	case part == Collected:
		return PartCollected
	case part != here:
		return PartElsewhere
	case !v.excavated.Has(here):
		return NotExcavated
	}
	return unless(!v.blocked.Has(here), TileBlocked)
}

func (v *View) refuseRefill(player *Player) Refusal {
	switch here := v.Board[player.At]; {
	case here.Tile != Well && here.Tile != WaterMark:
		return NotAWell
	case !here.Excavated:
		return NotExcavated
	case v.blocked.Has(player.At):
		return TileBlocked
	}
	return unless(player.Thirst() > 0, CanteenFull)
}

func (v *View) refuseGuide(a Action) Refusal {
	switch {
	case a.Other == a.Seat:
		return Oneself
	case v.Buried(a.Other):
		return OtherBuried
	}
	return unless(v.Steps(a.Other) != 0, OtherHemmedIn)
}

func (v *View) refuseFreePlay(a Action) Refusal {
	player := &v.Players[a.Seat]
	switch {
	case a.Verb == GiveWater:
		return v.refuseWater(a.Seat, a.Other)
	case player.Gear[a.Gear] == 0:
		return NotInHand
	case a.Verb == GiveGear:
		return v.refuseCompany(a.Seat, a.Other)
	}
	switch a.Gear {
	case DuneBlaster:
		return v.refuseClearing(player, a.Cell)
	case JetPack:
		return v.refuseFlight(a)
	case SolarShield:
		return unless(!player.Shield, ShieldActive)
	case Terrascope:
		return v.refuseLook(a.Cell)
	case WaterReserve:
		return unless(v.thirstAt(player.At), EveryoneFull)
	}
	if a.Seat != v.Turn {
		return NotYourTurn
	}
	return unless(v.Phase == ActionPhase, ActionsOver)
}

func (v *View) refuseWater(from, to game.Seat) Refusal {
	giver, receiver := &v.Players[from], &v.Players[to]
	switch {
	case from == to:
		return Oneself
	case giver.Role != WaterCarrier && giver.At != receiver.At:
		return NotTogether
	case !giver.At.Set().Grown(false).Has(receiver.At):
		return NotNeighbours
	case giver.Water == 0:
		return NoWater
	}
	return unless(receiver.Thirst() > 0, CanteenFull)
}

func (v *View) refuseFlight(a Action) Refusal {
	switch {
	case a.Cell == v.Hole:
		return InTheHole
	case a.Cell == v.Players[a.Seat].At:
		return AlreadyThere
	case v.blocked.Has(a.Cell):
		return TileBlocked
	case a.Other == game.NoSeat:
		return Allowed
	}
	return v.refuseCompany(a.Seat, a.Other)
}

func (v *View) refuseLook(cell Cell) Refusal {
	switch square := v.Board[cell]; {
	case cell == v.Hole:
		return InTheHole
	case square.Excavated:
		return AlreadyExcavated
	default:
		return unless(square.Tile.Hidden(), AlreadySeen)
	}
}

// thirstAt reports whether anyone in the cell has room for water.
func (v *View) thirstAt(cell Cell) bool {
	for seat := range v.Team() {
		if player := &v.Players[seat]; player.At == cell && player.Thirst() > 0 {
			return true
		}
	}
	return false
}
