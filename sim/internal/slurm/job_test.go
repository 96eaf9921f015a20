package slurm

import (
	"errors"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"
)

func TestACompletedShardIsAwaitedWhileItsCheckpointIsLate(t *testing.T) {
	for _, lag := range []time.Duration{30 * time.Second, 20 * time.Minute} {
		onCluster(t, 3, func(c *cluster) {
			c.lag = lag
			c.succeeds(3, "Waiting for the file system")
		})
	}
}

func TestACheckpointThatNeverShowsIsNotPlayedAgain(t *testing.T) {
	onCluster(t, 1, func(c *cluster) {
		c.lag = 1000 * time.Hour
		c.fails(1, "shard 1/1 completed", "nodes share")
	})
}

func TestGamesThatShowLateKeepAShardAlive(t *testing.T) {
	onCluster(t, 1, func(c *cluster) {
		c.lag, c.fates = time.Minute,
			map[int][]fate{0: {{failed, time.Second, 0}, {failed, time.Second, 0}, {failed, time.Second, 5}}}
		c.succeeds(4)
	})
}

func TestASubmitLimitIsFilledAndWaitedOut(t *testing.T) {
	for _, limit := range []int{1, 7, 20} {
		onCluster(t, 20, func(c *cluster) {
			c.submitLimit, c.arraySize = limit, 8
			c.succeeds(20, "Keep this command running", "QOSMaxSubmitJobPerUserLimit")
			rounds := time.Duration((20 + limit - 1) / limit)
			if took := time.Since(c.start); c.peak != limit || took > rounds*(taskTime+time.Minute) ||
				c.calls["sbatch"] > 80 {
				t.Errorf("under a limit of %d, %d ran at once, in %s and %d sbatch calls", limit, c.peak, took,
					c.calls["sbatch"])
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	refuse := func(c *cluster, complaint string, from, until time.Duration) {
		c.intercept = func(program string) error {
			if now := time.Since(c.start); program == "sbatch" && from <= now && now < until {
				return errors.New(complaint)
			}
			return nil
		}
	}
	t.Run("one that waiting cannot mend fails at once", func(t *testing.T) {
		for _, complaint := range []string{"Invalid partition name specified",
			"QOSMaxWallDurationPerJobLimit" + policyRefusal} {
			onCluster(t, 100, func(c *cluster) {
				refuse(c, complaint, 0, time.Hour)
				if c.fails(0, complaint); time.Since(c.start) > 0 {
					t.Errorf("it took %s", time.Since(c.start))
				}
			})
		}
	})
	t.Run("a queue full of other jobs is waited for", func(t *testing.T) {
		for _, limit := range []string{"AssocMaxSubmitJobLimit", "AssocGrpSubmitJobsLimit", "QOSGrpSubmitJobsLimit",
			"QOSMaxSubmitJobPerUserLimit", "MaxSubmitJobsPerAccount"} {
			onCluster(t, 4, func(c *cluster) {
				refuse(c, limit+policyRefusal, 0, 10*time.Minute)
				c.succeeds(4)
			})
		}
	})
	t.Run("a lasting one lets the other tasks finish", func(t *testing.T) {
		onCluster(t, 2, func(c *cluster) {
			c.fates = map[int][]fate{0: {{"NODE_FAIL", time.Minute, 0}}, 1: {{completed, 2 * time.Hour, shardGames}}}
			refuse(c, "Required partition not available", time.Second, 100*time.Hour)
			if c.fails(2, "no task was accepted", "partition"); c.of(1)[0].state != completed || c.calls["sbatch"] > 25 {
				t.Errorf("the other task is %s after %d sbatch calls", c.of(1)[0].state, c.calls["sbatch"])
			}
		})
	})
	t.Run("an array whose answer was lost is not doubled", func(t *testing.T) {
		onCluster(t, 4, func(c *cluster) {
			c.lose = func(program string) error {
				if program == "sbatch" && c.calls[program] == 1 {
					return errors.New("Socket timed out on send/recv operation")
				}
				return nil
			}
			c.succeeds(4)
		})
	})
}

func TestTasksOutliveASilentController(t *testing.T) {
	onCluster(t, 2, func(c *cluster) {
		c.fates = map[int][]fate{0: {{completed, 5 * time.Hour, shardGames}}}
		c.intercept = func(program string) error {
			if program == "squeue" && time.Since(c.start) > time.Minute {
				return errors.New("Unable to contact slurm controller")
			}
			return nil
		}
		if c.fails(2, "Unable to contact", "scancel --name="); c.calls["scancel"] > 0 {
			t.Error("jobs were cancelled")
		}
	})
}

func TestResubmissionBacksOff(t *testing.T) {
	onCluster(t, 1, func(c *cluster) {
		c.fates = map[int][]fate{0: slices.Repeat([]fate{{outOfMemory, time.Second, 1}}, 6)}
		c.succeeds(7, "Shard 1/1 ran out of memory; resubmitting it in 1m30s")
		for i, want := range []time.Duration{10, 30, 90, 270, 600, 600} {
			want *= time.Second
			if got := c.of(0)[i+1].submitted.Sub(c.of(0)[i].ended); got < want || got > want+2*longestPoll {
				t.Errorf("wait %d was %s, not %s", i+1, got, want)
			}
		}
	})
}

func TestATimeLimitAfterProgressCostsNoWait(t *testing.T) {
	onCluster(t, 1, func(c *cluster) {
		c.fates = map[int][]fate{0: slices.Repeat([]fate{{timedOut, time.Minute, 1}}, 8)}
		if c.succeeds(9, "reached its time limit"); time.Since(c.start) > taskTime+9*(time.Minute+longestPoll) {
			t.Errorf("it took %s", time.Since(c.start))
		}
	})
}

func TestTheCauseOfDeathIsKept(t *testing.T) {
	for death, want := range map[state]string{
		outOfMemory: "ran out of memory; ask for more", timedOut: "reached its time limit; raise --time",
		"NODE_FAIL": "lost its node", failed: "left no log",
	} {
		for _, forgotten := range []bool{false, true} {
			onCluster(t, 2, func(c *cluster) {
				if forgotten {
					c.memory, c.accounting = time.Second, true
				}
				c.fates = map[int][]fate{0: slices.Repeat([]fate{{death, 61 * time.Second, 0}}, 3),
					1: {{completed, time.Hour, 1}}}
				c.fails(4, "shard 1/2 died 3 times", want, "still in the queue: 1")
				log, _ := os.ReadFile(c.job.path("shard-1.log"))
				if c.says(string(log), []string{endings[death]}); !c.of(1)[0].live() {
					t.Error("the healthy task was cancelled")
				}
			})
		}
	}
}

func TestGivingUpQuotesBothLogs(t *testing.T) {
	onCluster(t, 1, func(c *cluster) {
		c.fates = map[int][]fate{0: slices.Repeat([]fate{{failed, time.Second, 0}}, 3)}
		// Each array is followed by a merge job, so the third has id 5.
		for name, text := range map[string]string{
			"shard-1.log": "Slurm job 3 on n1\nstale\nSlurm job 5 on n2\nno such file\n",
			slurmLog:      "error: Job 55 is another\nerror: Job 5 exceeded memory limit\n",
		} {
			if err := os.WriteFile(c.job.path(name), []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		c.fails(3, "says:\nno such file\nSlurm says: error: Job 5 exceeded memory limit")
	})
}

func TestScancelIsNotUndone(t *testing.T) {
	for _, victim := range []int{0, 2} {
		for _, memory := range []time.Duration{5 * time.Minute, time.Second} {
			// Task 0 runs, task 2 waits, and shard 3 has yet to be submitted.
			onCluster(t, 4, func(c *cluster) {
				c.job.Options.Sbatch, c.submitLimit, c.memory, c.accounting = []string{"array=%1"}, 3, memory,
					memory == time.Second
				c.intercept = func(string) error {
					if time.Since(c.start) > time.Minute && c.of(victim)[0].live() {
						c.of(victim)[0].state, c.of(victim)[0].ended = cancelled, time.Now()
					}
					return nil
				}
				c.fails(3, "shard "+strconv.Itoa(victim+1)+"/4 was cancelled")
			})
		}
	}
}

func TestEveryProgramIsPointedAtTheCluster(t *testing.T) {
	for _, variable := range []string{"", "SBATCH_CLUSTERS", "SLURM_CLUSTERS"} {
		t.Run(variable, func(t *testing.T) {
			options := []string{"clusters=far"}
			if variable != "" {
				t.Setenv(variable, "far")
				options = nil
			}
			onCluster(t, 3, func(c *cluster) {
				c.job.Options.Sbatch = options
				if c.succeeds(3); c.tasks[0].cluster != "far" {
					t.Errorf("the tasks went to %q", c.tasks[0].cluster)
				}
			})
		})
	}
}

func TestAThrottleHoldsOverArraysAndResubmissions(t *testing.T) {
	for _, limit := range []int{1000, 7} {
		onCluster(t, 20, func(c *cluster) {
			c.job.Options.Sbatch, c.arraySize, c.submitLimit, c.fates = []string{"array=0-19%4"}, 8, limit, map[int][]fate{}
			for shard := range 20 {
				c.fates[shard] = []fate{{timedOut, taskTime - time.Duration(shard)*10*time.Second, 1}}
			}
			if c.succeeds(40); c.peak != 4 || time.Since(c.start) > 12*taskTime {
				t.Errorf("%d ran at once, for %s", c.peak, time.Since(c.start))
			}
		})
	}
}

func TestOneMergeJobWaitsForEveryLiveArray(t *testing.T) {
	onCluster(t, 5, func(c *cluster) {
		c.arraySize, c.fates = 2, map[int][]fate{3: {{timedOut, time.Minute, 1}}}
		checks := 0
		c.intercept = func(program string) error {
			if now := time.Since(c.start); program != "squeue" || now == 0 || now > taskTime {
				return nil
			}
			checks++
			merges := c.where(func(t *fakeTask) bool { return t.shard < 0 && t.live() })
			for _, task := range c.where(func(t *fakeTask) bool { return t.shard >= 0 && t.live() }) {
				if len(merges) != 1 || !slices.Contains(merges[0].behind, strconv.Itoa(task.array)) {
					c.Fatalf("array %d has the merges %+v", task.array, merges)
				}
			}
			return nil
		}
		if c.succeeds(6, "if you log out"); checks == 0 || len(c.of(-1)) != 2 {
			t.Errorf("%d merge jobs were submitted, and %d checks made", len(c.of(-1)), checks)
		}
	})
}
