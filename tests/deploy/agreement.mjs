// What no single tool sees: that the files agree with each other and with the binary.
// `run` starts this, with the rendered manifests in the folder RENDERED.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { serve } from './processes.mjs';

const { HEXMOOT_BIN, RENDERED } = process.env;
// The longest that each role takes to stop, after any drain delay.
const DRAIN_SECONDS = { gateway: 4, 'room-node': 11, matchmaker: 2 };

const read = (path) => readFileSync(path, 'utf8');
const rendered = (name) => JSON.parse(read(`${RENDERED}/${name}.json`));
const variablesIn = (text) => text.match(/HEXMOOT_\w+/g) ?? [];
const variablesOf = (role) => variablesIn(execFileSync(HEXMOOT_BIN, [role, '--help']).toString());

function checkRoles(processes) {
  assert.deepEqual(new Set(processes.map(({ role }) => role)), new Set(Object.keys(DRAIN_SECONDS)));
  for (const { role, env, graceSeconds } of processes) {
    const known = variablesOf(role);
    for (const name of variablesIn(Object.keys(env).join(' '))) {
      assert(known.includes(name), `${role} does not read ${name}`);
    }
    const drain = (env.HEXMOOT_DRAIN_DELAY_MS ?? 0) / 1000 + DRAIN_SECONDS[role];
    assert(graceSeconds > drain, `${role} has ${graceSeconds} s for a drain of ${drain} s`);
  }
}

test('the Dockerfile sets only variables that the binary reads', () => {
  const known = variablesOf('serve');
  for (const name of variablesIn(
    read('Dockerfile')
      .split(/^FROM /m)
      .at(-1),
  )) {
    assert(known.includes(name), `serve does not read ${name}`);
  }
});

test('compose: each role reads its variables and has time to drain', () => {
  const roles = Object.values(rendered('compose').services).filter(({ build }) => build);
  checkRoles(
    roles.map(({ command, environment, stop_grace_period }) => {
      const [, minutes = 0, seconds] = stop_grace_period.match(/^(?:(\d+)m)?(\d+)s$/);
      return { role: command[0], env: environment, graceSeconds: minutes * 60 + Number(seconds) };
    }),
  );
});

test('compose: only the proxy publishes a port', () => {
  const { services } = rendered('compose');
  const published = Object.keys(services).filter((name) => services[name].ports);
  assert.deepEqual(published, ['proxy']);
});

for (const name of ['k8s', 'managed']) {
  const all = (...kinds) => rendered(name).items.filter(({ kind }) => kinds.includes(kind));
  const find = (kind, name) =>
    all(kind).find(({ metadata }) => metadata.name === name) ?? assert.fail(`no ${kind} ${name}`);

  test(`${name}: each role reads its variables and has time to drain`, () => {
    const pods = all('Deployment').map(({ spec }) => spec.template.spec);
    checkRoles(
      pods.map(({ containers: [{ args, env, envFrom }], terminationGracePeriodSeconds }) => ({
        role: args[0],
        env: Object.assign(
          {},
          ...envFrom.map(({ configMapRef }) => find('ConfigMap', configMapRef.name).data),
          ...env.map(({ name, value }) => ({ [name]: value })),
        ),
        graceSeconds: terminationGracePeriodSeconds,
      })),
    );
  });

  test(`${name}: every selector and reference finds its object`, () => {
    const pods = all('Deployment', 'StatefulSet').map(({ spec }) => spec.template);
    const select = (labels = {}) => {
      const found = pods.filter(({ metadata }) =>
        Object.entries(labels).every(([key, value]) => metadata.labels[key] === value),
      );
      assert(found.length > 0, `no pod has the labels ${JSON.stringify(labels)}`);
      return found;
    };
    const hasPort = (ports, name) =>
      assert(ports.map((port) => port.name).includes(name), `no port ${name}`);

    for (const { spec } of all('Service')) {
      for (const pod of select(spec.selector)) {
        spec.ports.forEach(({ targetPort }) => hasPort(pod.spec.containers[0].ports, targetPort));
      }
    }
    for (const { spec } of all('NetworkPolicy')) {
      const rules = [...(spec.ingress ?? []), ...(spec.egress ?? [])];
      const peers = rules.flatMap(({ from, to }) => from ?? to ?? []);
      [spec, ...peers].forEach(({ podSelector }) => select(podSelector?.matchLabels));
    }
    for (const { spec } of all('PodDisruptionBudget')) select(spec.selector.matchLabels);
    for (const { spec } of all('HorizontalPodAutoscaler')) {
      find(spec.scaleTargetRef.kind, spec.scaleTargetRef.name);
    }
    for (const { backend } of find('Ingress', 'hexmoot').spec.rules[0].http.paths) {
      hasPort(find('Service', backend.service.name).spec.ports, backend.service.port.name);
    }
  });
}

const queries = JSON.parse(read('deploy/grafana/hexmoot.json'))
  .panels.flatMap(({ targets }) => targets ?? [])
  .map(({ expr }) => expr.replaceAll('$__rate_interval', '5m'));

test('every query of the dashboard parses', () => {
  assert(queries.length > 0);
  const rules = queries.map((expr, index) => ({ record: `query_${index}`, expr }));
  const file = `${RENDERED}/dashboard-rules.yml`;
  writeFileSync(file, JSON.stringify({ groups: [{ name: 'dashboard', rules }] }));
  execFileSync('promtool', ['check', 'rules', file], { stdio: 'pipe' });
});

test('the alerts and the dashboard use only exported metrics', { timeout: 60_000 }, async (t) => {
  const { game, ops } = await serve(t);

  // The counter of refusals appears with the first one.
  await fetch(`${game}/api/nothing`);
  const exported = (await (await fetch(`${ops}/metrics`)).text()).match(/^hexmoot_\w+/gm);
  const used = [read('deploy/prometheus/alerts.yml'), ...queries].join('\n').match(/hexmoot_\w+/g);
  for (const metric of used) assert(exported.includes(metric), `${metric} is not exported`);
});
