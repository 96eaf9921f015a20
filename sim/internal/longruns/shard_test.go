//go:build unix

package longruns_test

import (
	"fmt"
	"os"
	"testing"
)

func (d desk) shards(command string, count int) {
	d.Helper()
	var running []*process
	for i := range count {
		running = append(running, d.run(fmt.Sprintf("%s --workers 1 --shard %d/%d", command, i+1, count)))
	}
	for _, p := range running {
		p.ends(0)
	}
}

func TestMergedShardsEqualOneMachine(t *testing.T) {
	for _, command := range []string{
		"run mine.yaml --games 1001 --policy heuristic,random",
		"run connect-four --games 2 --seed 9",
		"compare mine.yaml --with goal=60 --games 100",
		"sweep pig --vary goal=20..40:10 --games 20",
		"tournament connect-four random heuristic --games 100",
	} {
		t.Run(command, func(t *testing.T) {
			d := newDesk(t)
			d.write("mine.yaml", "extends: pig\nset:\n  goal: 50\n")
			d.run(command + " --out whole").ends(0)
			d.run("run pig --games 10 --seed 5 --out split").ends(0)
			d.shards(command+" --out split --overwrite", 3)
			d.must(os.Remove(d.path("mine.yaml")))
			d.run("merge split").ends(0)
			d.sameFolders("whole", "split")
		})
	}
}

func TestShardsCanBeExtended(t *testing.T) {
	d := newDesk(t)
	d.run("run pig --games 1000 --out whole").ends(0)
	d.shards("run pig --games 101 --out split", 2)
	d.run("run pig --games 1000 --out split --shard 2/2").ends(0, "Resumed 50 games", "Played 450 games")
	d.run("merge split").ends(2, "shard 1/2")
	d.run("run pig --games 1000 --out split --shard 1/2").ends(0, "Resumed 51 games")
	d.run("merge split").ends(0)
	d.sameFolders("whole", "split")
}

func TestMergeNamesWhatIsWrong(t *testing.T) {
	d := newDesk(t)
	const command = "run pig --games 9000 --out out"
	d.run("merge out").ends(2, "no shards")
	p := d.start("slow", command+" --shard 2/3 --workers 1")
	d.awaitSaved("out", 0)
	d.run(command+" --shard 2/3").ends(2, "another process")
	d.run(command + " --shard 1/3").ends(0)
	d.must(p.cmd.Process.Kill())
	p.ends(-1)
	d.run("merge out").ends(2, "missing: shard 3/3", "unfinished: shard 2/3")
	d.run(command+" --shard 1/4").ends(2, "in 3 shards")
	d.run(command+" --shard 3/3 --seed 2").ends(2, "--seed")
	d.run(command+" --shard 2/3").ends(0, "Resumed")

	d.run("run pig --games 9000 --out other --seed 2 --shard 3/3").ends(0)
	d.write("out/checkpoint/shard-3-of-3.ckpt", d.read("other/checkpoint/shard-3-of-3.ckpt"))
	d.write("out/checkpoint/copy.ckpt", d.read("out/checkpoint/shard-1-of-3.ckpt"))
	d.run("merge out").ends(2, "shard-3-of-3.ckpt: a foreign shard, from another --seed", "shard 1/3 is doubled")
	d.run(command + " --shard 3/3 --overwrite").ends(0)
	d.otherBuild().run("merge out").ends(2, "another build")
	d.run("merge out").ends(0)
}

func TestWhatCannotBeShardedSaysWhy(t *testing.T) {
	d := newDesk(t)
	d.run("run pig --shard 1/2 --out out").ends(2, "needs --games")
	d.run("run pig --slurm 2 --out out").ends(2, "needs --games")
	d.run("run pig --games 9 --precision 0.1 --shard 1/2 --out out").ends(2, "--precision")
	d.run("run pig --games 9 --shard 1/2").ends(2, "needs --out")
	d.run("run pig --games 9 --shard 1/2 --out out --rows rows.csv").ends(2, "--rows")
	d.run("run pig --games 9 --time 5").ends(2, "needs --slurm")
	for _, shard := range []string{"0/2", "3/2", "1", "1/0", "1/10001"} {
		d.run("run pig --games 9 --out out --shard "+shard).ends(2, "I from 1 to N")
	}
	if d.has("out") {
		t.Error("a refused command made its folder")
	}
}
