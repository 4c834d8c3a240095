# From a goal to one pull request, with the items worked on side by side and no issue for each.
name: swarm
stages:
  - { id: design, kind: agent_turn, role: designer, returns: plan, save_as: plan }
  - id: round_loop
    kind: loop
    max_iterations: 2
    iteration_var: round
    body:
      - id: items
        kind: parallel_group
        skip_if_board_status: [done, blocked]
        save_as: results
        body:
          - id: worker_attempt_loop
            kind: loop
            max_iterations: 2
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
      - id: final_check
        kind: verify
        verdict:
          fail: { action: retry, add_item: true }
      - id: final_review
        kind: agent_turn
        role: reviewer
        returns: verdict
        verdict:
          approve: { action: break }
          changes_requested: { action: retry, add_item: true }
          questions_blocking: { action: stop }
  - { id: open, kind: pull_request }
