# As dev, with a checkpoint for a person after each item.
name: pair
stages:
  - { id: design, kind: agent_turn, role: designer, returns: plan, save_as: plan }
  - id: item_loop
    kind: loop
    over: items
    body:
      - id: worker_attempt_loop
        kind: loop
        max_iterations: 3
        iteration_var: attempt
        body:
          - { id: work, kind: agent_turn, role: worker, returns: report }
          - { id: check, kind: verify }
          - id: review
            kind: agent_turn
            role: reviewer
            returns: verdict
            verdict:
              approve: { action: break }
              changes_requested: { action: retry }
              questions_blocking: { action: stop }
      - id: checkpoint
        kind: user_checkpoint
        prompt: "Item {{ item.id }} ({{ item.title }}) is approved. Answer to go on; the next worker reads your answer."
  - { id: final_check, kind: verify }
  - { id: push_review, kind: agent_turn, role: reviewer, returns: verdict, if_pushed: true }
  - { id: open, kind: pull_request }
