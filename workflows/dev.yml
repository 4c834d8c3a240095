# From a goal to one pull request, one item after another on one branch.
name: dev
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
  - { id: final_check, kind: verify }
  - { id: push_review, kind: agent_turn, role: reviewer, returns: verdict, if_pushed: true }
  - { id: open, kind: pull_request }
